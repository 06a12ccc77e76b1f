// Reads the small part of JavaScript that Unfold writes in Alpine's attributes: literals, names, !, comparisons, &&, ||,
// ?:, assignments and calls. A name means only what the component holds, so no expression reaches `window`.

/** Returns a function of the component's scope. Throws on anything else that JavaScript allows. */
function compileExpression(source) {
  const LITERALS = new Map(Object.entries({ true: true, false: false, null: null, undefined }));
  // From the loosest to the tightest. The operands are functions, so that && and || can skip one.
  const OPERATORS = [
    { "||": (a, b) => a() || b() },
    { "&&": (a, b) => a() && b() },
    {
      "==": (a, b) => a() == b(),
      "!=": (a, b) => a() != b(),
      "===": (a, b) => a() === b(),
      "!==": (a, b) => a() !== b(),
    },
    { ">": (a, b) => a() > b() },
    { "+": (a, b) => a() + b() },
  ];
  const tokens = source.match(/'[^'\\]*'|"[^"\\]*"|[\p{L}\p{N}_$]+|[=!]==?|&&|\|\||\S/gu) ?? [];

  const take = (token) => tokens[0] === token && tokens.shift();
  const isName = (token = "") => /^[\p{L}_$]/u.test(token);
  const isText = (token = "") => /^['"]./s.test(token);
  const refuse = () => {
    throw new SyntaxError(`Admin cannot read the expression: ${source}`);
  };
  const expect = (token) => take(token) || refuse();

  function until(end, item) {
    const items = [];
    while (!take(end)) {
      items.push(item());
      if (tokens[0] !== end) expect(",");
    }
    return items;
  }

  function key() {
    const token = tokens.shift();
    return isText(token) ? token.slice(1, -1) : isName(token) ? token : refuse();
  }

  function read(scope, name) {
    if (!(name in scope) || name in Object.prototype) throw new ReferenceError(`${name} is unknown in: ${source}`);
    return scope[name];
  }

  function named(name) {
    if (take("(")) {
      const values = until(")", expression);
      return (scope) => Reflect.apply(read(scope, name), scope, values.map((value) => value(scope)));
    }
    const bracket = take("[");
    if (!bracket && !take(".")) return (scope) => read(scope, name);
    const member = key();
    if (bracket) expect("]");
    return (scope) => {
      const value = read(scope, name)[member];
      // An object would be a first step towards the document.
      return name === "$refs" || value !== Object(value) ? value : refuse();
    };
  }

  function operand() {
    const token = tokens.shift();
    if (token === "!") {
      const value = operand();
      return (scope) => !value(scope);
    }
    if (token === "(") {
      const value = expression();
      expect(")");
      return value;
    }
    if (token === "[") {
      const values = until("]", expression);
      return (scope) => values.map((value) => value(scope));
    }
    if (token === "{") {
      const entries = until("}", () => [key(), expect(":") && expression()]);
      return (scope) => Object.fromEntries(entries.map(([name, value]) => [name, value(scope)]));
    }
    if (isText(token)) return () => token.slice(1, -1);
    if (/^\d+$/.test(token)) return () => Number(token);
    if (LITERALS.has(token)) return () => LITERALS.get(token);
    return isName(token) ? named(token) : refuse();
  }

  function operation(level) {
    if (level === OPERATORS.length) return operand();
    let value = operation(level + 1);
    while (Object.hasOwn(OPERATORS[level], tokens[0])) {
      const [left, apply, right] = [value, OPERATORS[level][tokens.shift()], operation(level + 1)];
      value = (scope) => apply(() => left(scope), () => right(scope));
    }
    return value;
  }

  function expression() {
    if (isName(tokens[0]) && tokens[1] === "=") {
      const [name] = tokens.splice(0, 2);
      const value = expression();
      return (scope) => (name in Object.prototype ? refuse() : (scope[name] = value(scope)));
    }
    const condition = operation(0);
    if (!take("?")) return condition;
    const [yes, no] = [expression(), expect(":") && expression()];
    return (scope) => (condition(scope) ? yes : no)(scope);
  }

  const statements = [];
  while (tokens.length) {
    statements.push(expression());
    if (tokens.length) expect(";");
  }
  return (scope) => statements.map((statement) => statement(scope)).at(-1);
}
