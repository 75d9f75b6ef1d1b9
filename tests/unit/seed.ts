import fc from "fast-check";

// A fixed seed makes a failure repeatable; set SEED to explore.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1849) });
