// Starts Swagger UI, if docs.html could load it. That page's policy allows no inline script.
const startSwaggerUi = Reflect.get(window, 'SwaggerUIBundle');
const ui = startSwaggerUi?.({
  url: new URL('openapi.yaml', document.baseURI).href,
  dom_id: '#docs',
  tryItOutEnabled: true,
  // Highlighting a long answer freezes the page.
  syntaxHighlight: false,
  // Otherwise a path's parameters are left out of the first operation that is opened.
  onComplete: () => ui.specActions.requestResolvedSubtree(['paths']),
});
