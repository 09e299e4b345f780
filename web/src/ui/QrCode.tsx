const MARGIN = 4;

/** Each row is a string of 0s and 1s, in which a 1 is dark. */
export function QrCode({ rows, label }: { rows: string[]; label: string }) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * MARGIN;
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
