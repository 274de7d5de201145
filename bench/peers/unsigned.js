// Loaded before the service, to measure what signing costs. Each receipt is then the same text, of the usual length.
import { Signer } from '../../dist/app/keys/signer.js';

const RECEIPT = 'x'.repeat(400);
Signer.prototype.sign = () => RECEIPT;
