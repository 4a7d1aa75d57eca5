// Computes the CRC-32 of two joined texts from their separate CRCs. A CRC is a polynomial over
// GF(2), with x^0 in the highest bit. Appending n bytes multiplies it by x^(8n), and adds the CRC
// of those bytes.

const POLYNOMIAL = 0xed_b8_83_20;
const ONE = 1 << 31;
const X_TO_THE_8 = ONE >>> 8;

/** What appending this many bytes multiplies a CRC by. */
export function crcFactor(bytes: number): number {
  let factor = ONE;
  for (let rest = bytes, square = X_TO_THE_8; rest > 0; rest >>>= 1) {
    if (rest & 1) factor = multiply(factor, square);
    square = multiply(square, square);
  }
  return factor;
}

/** @param factor The `crcFactor` of the second text's length. */
export function joinCrcs(first: number, second: number, factor: number): number {
  return (multiply(first, factor) ^ second) >>> 0;
}

function multiply(one: number, other: number): number {
  let product = 0;
  for (let terms = one | 0, shifted = other | 0; terms !== 0; terms <<= 1) {
    // Bit masks replace `if` here, because the processor would mispredict half of those branches.
    product ^= shifted & (terms >> 31);
    shifted = (shifted >>> 1) ^ (POLYNOMIAL & -(shifted & 1));
  }
  return product;
}
