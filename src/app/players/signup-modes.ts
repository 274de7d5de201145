/** Who may sign up: anyone, whoever has an invitation, or nobody. */
export const SIGNUP_MODES = ['open', 'invite', 'closed'] as const;

export type SignupMode = (typeof SIGNUP_MODES)[number];
