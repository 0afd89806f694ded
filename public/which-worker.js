// The solvers are built twice. scripts/packager puts this above both scripts that load them.
/* exported WORKER, OTHER_WORKER */

/** A module that only declares a function of one vector. Safari before 16.4 knows no such type. */
const NEEDS_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);
const [WORKER, OTHER_WORKER] = WebAssembly.validate(NEEDS_SIMD) ? ["simd-worker", "worker"] : ["worker", "simd-worker"];
