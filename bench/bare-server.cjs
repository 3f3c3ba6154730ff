// The limit of any server on node:http: it reads each request, and answers with the bytes last PUT to it.
let answer = Buffer.alloc(0);
const server = require("node:http").createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    if (request.method === "PUT") answer = Buffer.concat(chunks);
    response.writeHead(200, {
      "Content-Type": "text/xml;charset=UTF-8",
      "Cache-Control": "no-cache, no-store",
      Server: "AmazonEC2",
      "x-amzn-RequestId": "00000000-0000-4000-8000-000000000000",
      "Content-Length": answer.length,
    });
    response.end(answer);
  });
});
server.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
