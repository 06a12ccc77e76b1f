// Lets Unfold work with no eval. Alpine hands its expressions to expressions.js, or to the table below where they need more.

Object.assign(htmx.config, { allowEval: false, allowScriptTags: false });

document.addEventListener("alpine:init", () => {
  const SIDEBAR = "sidebarDesktopOpen";

  // How the expression starts, and what it does.
  const KNOWN = [
    [
      /^\{ (?:activeTab: '([^']*)', )?sidebarMobileOpen: false, /,
      ({ match }) => ({
        activeTab: getCurrentTab() ?? match[1] ?? "",
        sidebarMobileOpen: false,
        [SIDEBAR]: localStorage.getItem(SIDEBAR) !== "0",
      }),
    ],
    [
      /^activeTab = .*; \$watch\('sidebarDesktopOpen'/,
      ({ scope }) => scope.$watch(SIDEBAR, (open) => localStorage.setItem(SIDEBAR, Number(open))),
    ],
    [/^sidebarDesktopOpen = !sidebarDesktopOpen; /, ({ scope }) => (scope[SIDEBAR] = !scope[SIDEBAR])],
    [
      /^activeTab && activeTab !== 'general' \? window\.location/,
      ({ scope: { activeTab } }) =>
        location.pathname + location.search + (activeTab && activeTab !== "general" ? `#${activeTab}` : ""),
    ],
    [/^window\.location\.href = \$el\.href /, ({ element }) => location.assign(element.href + location.hash)],
    [
      /^if \(!\$event\.metaKey && !\$event\.ctrlKey\) selectItem\((true|false)/,
      ({ scope, match }) => scope.$event.metaKey || scope.$event.ctrlKey || scope.selectItem(match[1] === "true"),
    ],
    [
      /^\['h3', 'strong'\]\.includes\(/,
      ({ scope }) => scope.$event.target.matches("h3, strong") && (scope.openRow = !scope.openRow),
    ],
    [/^sortRecords$/, () => sortRecords],
    [
      /^\{preventOnFilter: false, /,
      () => ({ preventOnFilter: false, filter: ".template", onMove: moveRecords, onEnd: sortRecords }),
    ],
    [
      /^const \$ = django\.jQuery; .* (\w+) = select\.val\(\);/,
      ({ scope, element, match }) => {
        const select = django.jQuery(element);
        select.on("change", () => (scope[match[1]] = select.val()));
      },
    ],
  ];

  function compile(expression, element) {
    if (typeof expression === "function") return () => expression;
    const source = expression.trim().replace(/\s+/g, " ");
    for (const [start, run] of KNOWN) {
      const match = source.match(start);
      if (match) return (scope) => run({ scope, element, match });
    }
    return compileExpression(source);
  }

  // One expression that fails must not stop the page's others.
  function reporting(action) {
    try {
      return action();
    } catch (error) {
      reportError(error);
    }
  }

  for (const component of [theme, searchForm, searchCommand]) Alpine.data(component.name, component);

  Alpine.setEvaluator((element, expression) => {
    const run = reporting(() => compile(expression, element));
    const stack = Alpine.closestDataStack(element);
    return (receive, { scope: extras = {}, params = [] } = {}) =>
      reporting(() => {
        const scope = Alpine.mergeProxies([extras, ...stack]);
        const value = run?.(scope);
        const result = typeof value === "function" ? value.apply(scope, params) : value;
        receive?.(result);
      });
  });
});
