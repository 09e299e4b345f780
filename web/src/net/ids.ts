/** Numbers that must not be mixed up. A plain number passes as either, but neither as the other. */

export type Seat = number & { readonly id?: "Seat" };

/** A person or bot in one room. It is not their seat, which can change. */
export type MemberId = number & { readonly id?: "MemberId" };
