//! Run-time use of the bit instructions that x86-64's baseline lacks. Counting and scanning bits is most of the work of
//! move generation and evaluation, and takes a dozen instructions each without them. Arm has them all.

/// Runs `work`, compiled for POPCNT, LZCNT, BMI and AVX2 if the processor has them. Only what is inlined into `work` gains.
#[inline(always)]
pub(crate) fn with_bit_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn accelerated<R>(work: impl FnOnce() -> R) -> R {
            work()
        }

        if has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2") {
            // SAFETY: the function is safe but for the five features, and all were detected on the line above.
            #[allow(unsafe_code)]
            return unsafe { accelerated(work) };
        }
    }
    work()
}
