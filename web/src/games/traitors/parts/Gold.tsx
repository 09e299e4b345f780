import { range } from "../game";
import { text } from "../text";

const BAR = 5;

/** An amount, with its bars and coins. */
export function Gold({ amount }: { amount: number }) {
  return (
    <span class="gold-pile" role="img" aria-label={text.gold(amount)}>
      <b key={amount}>{amount}</b>
      <span>
        {range(Math.floor(amount / BAR)).map((bar) => (
          <i key={`bar ${bar}`} class="bar" />
        ))}
        {range(amount % BAR).map((coin) => (
          <i key={coin} class="coin" />
        ))}
      </span>
    </span>
  );
}
