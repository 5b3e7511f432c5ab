/** Bad input. The message names the cause and is fit to show. */
class Refusal extends Error {}
