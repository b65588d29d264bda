/** A policy that has used this many steps on one cluster gets only `RATIONED_STEPS` for each further request. */
export const MAX_STEPS_PER_POLICY = 20_000_000;
export const RATIONED_STEPS = 10_000;

export const MAX_MESSAGE_LENGTH = 1_000;
