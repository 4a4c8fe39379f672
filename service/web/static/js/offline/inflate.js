// Reads a raw DEFLATE stream (RFC 1951). iOS has DecompressionStream only from 16.4.

const END_OF_BLOCK = 256;
const ORDER_OF_LENGTHS = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

const times = (count, value) => Array(count).fill(value);

/** A canonical Huffman code: each symbol under its bits, which a leading 1 keeps apart by length. */
function codeOf(lengths) {
  const symbols = new Map();
  for (let length = 1, code = 0; length <= 15; length++, code <<= 1) {
    lengths.forEach((own, symbol) => own === length && symbols.set((1 << length) | code++, symbol));
  }
  return symbols;
}

const FIXED_CODES = [
  codeOf([...times(144, 8), ...times(112, 9), ...times(24, 7), ...times(8, 8)]),
  codeOf(times(30, 5)),
];

/** `bytes` has a character for each byte, as `atob` gives them. Throws if they are cut short. */
export function inflate(bytes) {
  const output = [];
  let position = 0;

  function bits(count) {
    if (position + count > 8 * bytes.length) throw new RangeError("The data is cut short");
    let value = 0;
    for (let at = 0; at < count; at++, position++)
      value |= ((bytes.charCodeAt(position >> 3) >> (position & 7)) & 1) << at;
    return value;
  }

  function symbolOf(code) {
    let read = 1;
    while (!code.has(read)) read = (read << 1) | bits(1);
    return code.get(read);
  }

  /** After the first two groups of symbols, each group takes one more extra bit. */
  function magnitude(symbol, group) {
    const extra = Math.floor(symbol / group) - 1;
    return extra < 1 ? symbol : ((group + (symbol % group)) << extra) + bits(extra);
  }

  function dynamicCodes() {
    const [literals, distances, given] = [257 + bits(5), 1 + bits(5), 4 + bits(4)];
    const ofLengths = times(19, 0);
    for (const symbol of ORDER_OF_LENGTHS.slice(0, given)) ofLengths[symbol] = bits(3);
    const [code, lengths] = [codeOf(ofLengths), times(0, 0)];
    while (lengths.length < literals + distances) {
      const symbol = symbolOf(code);
      if (symbol < 16) lengths.push(symbol);
      else if (symbol === 16) lengths.push(...times(3 + bits(2), lengths[lengths.length - 1]));
      else lengths.push(...times(symbol === 17 ? 3 + bits(3) : 11 + bits(7), 0));
    }
    return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
  }

  function readCompressed(codes) {
    const [literals, distances] = codes;
    for (let symbol; (symbol = symbolOf(literals)) !== END_OF_BLOCK;) {
      if (symbol < END_OF_BLOCK) output.push(symbol);
      else {
        const length = symbol === 285 ? 258 : 3 + magnitude(symbol - 257, 4);
        const distance = 1 + magnitude(symbolOf(distances), 2);
        for (let at = 0; at < length; at++) output.push(output[output.length - distance]);
      }
    }
  }

  function readStored() {
    bits(-position & 7);
    const [length] = [bits(16), bits(16)];
    for (let at = 0; at < length; at++) output.push(bits(8));
  }

  for (let isLast = 0; !isLast;) {
    isLast = bits(1);
    const kind = bits(2);
    if (kind === 0) readStored();
    else readCompressed(kind === 1 ? FIXED_CODES : dynamicCodes());
  }
  return new Uint8Array(output);
}
