const ADLER_MODULUS = 65_521;

/** The operator's `id` for a text: its Adler-32 checksum, in decimal. */
export function inputId(text: string): string {
  let [sum, sumOfSums] = [1, 0];
  for (const byte of Buffer.from(text)) {
    sum = (sum + byte) % ADLER_MODULUS;
    sumOfSums = (sumOfSums + sum) % ADLER_MODULUS;
  }
  return String(sumOfSums * 2 ** 16 + sum);
}
