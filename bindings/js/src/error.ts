/** A call that the library refused. It changed nothing. */
export class ClinchError extends Error {
  override readonly name = "ClinchError";
  /** One of the ERROR_ constants. */
  readonly status: number;

  constructor(status: number, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}
