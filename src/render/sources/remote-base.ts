/** Whether kustomize would fetch this entry of `resources`, `bases` or `components` instead of reading it from disk. */
export function isRemoteEntry(text: string): boolean {
  return /^(?:git::)?(?:(?:https?|ssh|file):\/\/|[a-z][a-z0-9-]*@[^/:]+[/:]|github\.com[/:])/i.test(text);
}
