// Stands in for packages that typescript-eslint imports, but uses only on a project on disk.
module.exports = {};
