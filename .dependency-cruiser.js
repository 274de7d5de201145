export default {
  forbidden: [{ name: 'no-import-circles', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    includeOnly: '^(src|scripts|bench)/',
    exclude: '^src/store/generated/|/node_modules/',
    // An import of a type counts too.
    tsPreCompilationDeps: true,
  },
};
