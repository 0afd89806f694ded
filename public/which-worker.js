// The solvers are built twice. scripts/packager puts this above both scripts that load them.
/* exported HAS_SIMD */

/** A module that only declares a function of one vector. */
const NEEDS_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);
/**
 * WebKit accepted SIMD but miscompiled it, until a fix of October 2023 (its bug 258302). No quick test shows
 * that, so a later feature stands for the fix: this one came with Safari 17.4, Chrome 119 and Firefox 121.
 */
const IS_SIMD_SOUND = "withResolvers" in Promise;
const HAS_SIMD = IS_SIMD_SOUND && WebAssembly.validate(NEEDS_SIMD);
