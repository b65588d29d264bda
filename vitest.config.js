import { defineConfig } from "vitest/config";

const shared = {
  globalSetup: "test/support/global-setup.js",
  testTimeout: 120_000,
  hookTimeout: 180_000,
  // Node itself loads the bundle under test, as it does for users.
  server: { deps: { external: [/prunecheck-tests-/] } },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "main", include: ["test/**/*.test.js"], exclude: ["test/conformance/**"] } },
      { test: { ...shared, name: "conformance", include: ["test/conformance/**/*.test.js"] } },
    ],
  },
});
