/** Anything that can describe itself in one line. */
export interface Describable {
  /** One line of text. */
  describe(): string;
}

/** Called with the new balance after each change. */
export type Listener = (balance: number) => void;

/** Thrown when a withdrawal is too large. */
export class InsufficientFunds extends Error {
  /** Makes the error, with the message `Short by N`. */
  constructor(short: number) {
    super(`Short by ${short}`);
    this.name = 'InsufficientFunds';
  }
}

/** What all accounts share. */
export abstract class Account implements Describable {
  /** Whose account it is. */
  #owner: string = '';

  /** The balance, in cents. */
  #balance: number = 0;

  /** Who is told about changes. */
  #listeners: Listener[] = [];

  /** Makes an empty account. */
  constructor(owner: string) {
    this.owner = owner;
  }

  /** The owner's name. */
  get owner(): string {
    return this.#owner;
  }

  /** Sets the owner. Throws a RangeError for a blank name. */
  set owner(name: string) {
    if (name.trim() === '') throw new RangeError('blank owner');
    this.#owner = name;
  }

  /** The balance, in cents. */
  get balance(): number {
    return this.#balance;
  }

  /** The fee for one month, in cents. */
  abstract monthlyFee(): number;

  /** Adds cents, and tells the listeners. */
  deposit(cents: number): void {
    this.change(cents);
  }

  /** Takes cents out. Throws InsufficientFunds if there are too few. */
  withdraw(cents: number): void {
    if (cents > this.#balance) throw new InsufficientFunds(cents - this.#balance);
    this.change(-cents);
  }

  /** Registers a listener, and returns a function that removes it. */
  subscribe(listener: Listener): () => void {
    this.#listeners.push(listener);
    return () => {
      this.#listeners = this.#listeners.filter((each) => each !== listener);
    };
  }

  /** `North: 100`. */
  describe(): string {
    return `${this.#owner}: ${this.#balance}`;
  }

  /** Changes the balance and tells the listeners. */
  protected change(cents: number): void {
    this.#balance += cents;
    for (const listener of this.#listeners) listener(this.#balance);
  }
}

/** An account with a fee. */
export class Checking extends Account {
  /** Always 500. */
  monthlyFee(): number {
    return 500;
  }
}

/** An account with interest. */
export class Savings extends Account {
  /** The interest rate. */
  #rate: number;

  /** Makes an empty account with this rate. */
  constructor(owner: string, rate: number) {
    super(owner);
    this.#rate = rate;
  }

  /** Always 0. */
  monthlyFee(): number {
    return 0;
  }

  /** Adds the interest, rounded down. */
  addInterest(): void {
    this.change(Math.floor(this.balance * this.#rate));
  }

  /** The parent's line, then ` (savings)`. */
  override describe(): string {
    return `${super.describe()} (savings)`;
  }
}

/**
 * Accounts by id.
 * @relation holds Account
 */
export class Bank {
  /** The accounts, by id. */
  #accounts: Map<string, Account> = new Map();

  /** Files an account under an id. */
  open(id: string, account: Account): void {
    this.#accounts.set(id, account);
  }

  /** A new Map from each id to its balance. */
  balances(): Map<string, number> {
    return new Map([...this.#accounts].map(([id, account]) => [id, account.balance]));
  }

  /** The accounts for which `wanted` is true. */
  filter(wanted: (account: Account) => boolean): Account[] {
    return [...this.#accounts.values()].filter(wanted);
  }

  /** Yields each id, oldest first. */
  *ids(): Generator<string> {
    yield* this.#accounts.keys();
  }

  /** Yields each account, oldest first. */
  *[Symbol.iterator](): Iterator<Account> {
    yield* this.#accounts.values();
  }
}
