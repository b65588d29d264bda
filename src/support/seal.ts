import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Names and encrypts one cache entry. Only someone who can spell its key can read it, and the name tells nothing. */
export class Seal {
  readonly name: string;
  private readonly secret: Buffer;

  constructor(key: string) {
    this.secret = hash("sha256", key, "buffer");
    this.name = hash("sha256", this.secret);
  }

  close(content: Buffer): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.secret, nonce);
    return Buffer.concat([nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
  }

  /** Undefined for an entry that is damaged or was sealed under another key. */
  open(sealed: Buffer): Buffer | undefined {
    try {
      const nonce = sealed.subarray(0, NONCE_BYTES);
      const decipher = createDecipheriv(CIPHER, this.secret, nonce, { authTagLength: TAG_BYTES });
      const content = decipher.setAuthTag(sealed.subarray(-TAG_BYTES)).update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
      decipher.final();
      return content;
    } catch {
      return undefined;
    }
  }
}
