// Marks what an earlier release offered, and still works, but has a better replacement.
#pragma once

/// A program that defines HULLSCOPE_WARN_DEPRECATED gets a warning, with the advice, at each use. Others get none, so
/// that a new release cannot fail a build that treats warnings as errors.
#ifdef HULLSCOPE_WARN_DEPRECATED
#define HULLSCOPE_DEPRECATED(advice) [[deprecated(advice)]]
#else
#define HULLSCOPE_DEPRECATED(advice)
#endif
