// A connection that a test can watch and break.

/** Stands between the app and the server. `sent` holds the types of the app's commands. */
export async function intercept(visitor) {
  const line = { sent: [], isDown: false, losesAnswers: false };
  await visitor.page.routeWebSocket(/\/ws\?/, (app) => {
    if (line.isDown) return app.close();

    const server = app.connectToServer();
    app.onMessage((text) => {
      line.sent.push(JSON.parse(text).type);
      server.send(text);
    });
    server.onMessage((text) => line.losesAnswers || app.send(text));
    line.cut = async () => {
      line.isDown = true;
      await Promise.all([server.close(), app.close()]);
      line.losesAnswers = false;
    };
  });
  return line;
}
