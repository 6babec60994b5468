// Stands in for `@storybook/test`, which needs a browser. No play function runs here, and as
// CommonJS this need not list the names that only those use.
exports.fn = (behaviour = () => {}) => behaviour;
