import { type ObjectFilter } from "./filter.js";
import type { FoldedChanges, ImageChange, ObjectDiff, VariantSides } from "./model.js";
import { type Folding } from "./fold.js";
export interface DiffOptions extends ObjectFilter, Folding {
    /** Lines of context. Default: 3. */
    unified?: number;
    /** Default: true. */
    fold?: boolean;
    /** Where each patch is cut. Default: nowhere. */
    limitBytes?: number;
}
/** What differs in the rendered objects. A change that is the same in several variants is listed once. */
export declare function diffVariants(sides: readonly VariantSides[], redact: (text: string) => string, options?: DiffOptions): {
    diffs: ObjectDiff[];
    images: ImageChange[];
    folded?: FoldedChanges[];
};
