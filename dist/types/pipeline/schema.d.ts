/** The JSON Schema of `.prunecheck.yaml`. */
export declare function configurationSchema(): Record<string, unknown>;
