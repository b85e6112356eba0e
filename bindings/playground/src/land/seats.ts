import { ownSeat } from "./match.ts";

export function nameOf(seat: number): string {
  return seat === ownSeat ? "You" : `Bot ${seat}`;
}

/** Orange is the own player's alone. `lightness` is in percent. */
export function colorOf(seat: number, lightness = 60): string {
  return seat === ownSeat ? `hsl(16 100% ${lightness}%)` : `hsl(${50 + 21 * ((5 * seat) % 14)} 58% ${lightness}%)`;
}
