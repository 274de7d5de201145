/** "+1.5", "-2.0" or "0.0". */
export function signed(value: number, digits = 0): string {
  return value.toLocaleString('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}
