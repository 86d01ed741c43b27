// Starts Swagger UI, if docs.html could load it. That page's policy allows no inline script.
const ui = Reflect.get(
  window,
  'SwaggerUIBundle',
)?.({
  url: new URL('openapi.yaml', document.baseURI).href,
  dom_id: '#docs',
  tryItOutEnabled: true,
  // Highlighting a long answer freezes the page.
  syntaxHighlight: false,
  // Swagger UI leaves a path's parameters out of the first operation that is opened.
  onComplete() {
    const api = ui.specSelectors.specJson().toJS();
    for (const { parameters = [], get, post } of Object.values(api.paths)) {
      const shared = parameters.splice(0);
      for (const operation of [get, post].filter(Boolean)) {
        operation.parameters = [...(operation.parameters ?? []), ...shared];
      }
    }
    ui.specActions.updateJsonSpec(api);
  },
});
