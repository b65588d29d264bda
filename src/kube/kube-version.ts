/** The 34 of "1.34" or "v1.34.1+k3s1". */
export const minorOf = (kubeVersion: string): number => Number(/^v?1\.(\d+)/.exec(kubeVersion)?.[1] ?? Infinity);
