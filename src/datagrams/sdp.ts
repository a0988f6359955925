import { isIP } from "node:net";

/** The parts of an offer that the server needs, each with the only form that it may take. */
const PARTS = {
  mid: /^a=mid:(\w{1,16})\r?$/m,
  "ice-ufrag": /^a=ice-ufrag:([\w+/]{4,256})\r?$/m,
  "ice-pwd": /^a=ice-pwd:([\w+/]{22,256})\r?$/m,
  fingerprint: /^a=fingerprint:(sha-256 [\dA-F]{2}(?::[\dA-F]{2}){31})\r?$/im,
};

/**
 * A new offer with only the credentials of the client's. It has no candidates, so the server learns the client's address
 * from its signed checks alone, and cannot be aimed at anyone else. Nor does the native parser see a stranger's text.
 */
export function cleanOffer(offer: string): string {
  const attributes = Object.entries(PARTS).map(([name, pattern]) => {
    const value = pattern.exec(offer)?.[1];
    if (!value) throw new Error(`The offer has no valid "a=${name}" line.`);
    return `a=${name}:${value}`;
  });
  const session = ["v=0", "o=- 0 0 IN IP4 0.0.0.0", "s=-", "t=0 0"];
  const media = ["m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0"];
  return [...session, ...media, ...attributes, "a=setup:actpass", "a=sctp-port:5000", ""].join("\r\n");
}

/** Adds addresses that are on none of this machine's interfaces, such as that of a NAT in front of it. */
export function withCandidates(answer: string, addresses: readonly string[], port: number): string {
  const lines = addresses.map(
    (address, index) =>
      `a=candidate:${100 + index} 1 UDP ${2_130_706_431 - (isIP(address) === 6 ? 256 : 0)} ${address} ${port} typ host\r\n`,
  );
  return answer.replace(/a=end-of-candidates|$/, `${lines.join("")}$&`);
}
