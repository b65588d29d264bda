import { type Artifact, RenderFailure } from "../../sources/artifact.js";
import type { SourceLocation } from "../../support/errors.js";

/**
 * A `RenderFailure` as plain data that speaks of paths in the artifact. It can be cached, and shared between
 * artifacts that hold the same files at different places of the repository.
 */
export interface Failure {
  kind: RenderFailure["kind"];
  message: string;
  location?: SourceLocation;
  remedy?: string;
  identity?: unknown;
  fault?: boolean;
}

/** Marks a path of the artifact in the message of a `Failure`. */
export const artifactPath = (path: string): string => `\0${path}\0`;

export function toRenderFailure({ kind, message, location, ...details }: Failure, artifact: Artifact): RenderFailure {
  const text = message.replace(/\0([^\0]*)\0/g, (_, path: string) => (artifact.repositoryPath(path) ?? path) || ".");
  const file = location && artifact.repositoryPath(location.file);
  return new RenderFailure(kind, text, { ...details, location: file ? { ...location, file } : undefined });
}

export function fromRenderFailure(error: unknown): Failure {
  if (!(error instanceof RenderFailure)) throw error;
  const { remedy, identity, fault } = error.details;
  return { kind: error.kind, message: error.message, remedy, identity, fault };
}
