// Reads a JSON list of GraphQL queries, and prints what GitHub's schema has against them.
import { readFileSync } from "node:fs";
import { validate } from "@octokit/graphql-schema";

const queries = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(queries.flatMap((query) => validate(query).map(String))));
