// `scripts/test` is the quick run, and `scripts/test --all` the whole matrix. A test's tag can confine it:
// `@all` to the whole matrix, and `@phone` or `@desktop` to that device.

export const IS_WHOLE_MATRIX = process.env.PUZZLEBOX_TESTS === "all";

/** A release whose files differ from those in dist/. Only the whole matrix builds it. */
export const OTHER_RELEASE = new URL("../../target/other-release/", import.meta.url);
