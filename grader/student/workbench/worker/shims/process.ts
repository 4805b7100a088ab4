// typescript-eslint reads these as it loads. With no `nextTick`, nothing takes this for Node.
Object.assign(globalThis, { process: { env: {}, argv: [], cwd: () => '/' } });
