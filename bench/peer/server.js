// boardgame.io with its defaults, on loopback: `node server.js [deltaState]`.
const { Origins, Server } = require("boardgame.io/server");
const { templar } = require("./templar");

const game = { ...templar, deltaState: process.argv.includes("deltaState") };
const server = Server({ games: [game], origins: [Origins.LOCALHOST] });

// `port` is handed to Node's own `listen`, which is the only way to name a host.
server.run({ port: { host: "127.0.0.1", port: 0, backlog: 1024 } }).then(({ appServer }) => {
  console.log(`Serving on ${appServer.address().port}`);
});
