import * as accounts from "./routes/accounts.ts";
import * as checkpoints from "./routes/checkpoints.ts";
import * as clock from "./routes/clock.ts";
import * as events from "./routes/events.ts";
import * as faults from "./routes/faults.ts";
import * as health from "./routes/health.ts";
import * as insight from "./routes/insight.ts";
import * as metadata from "./routes/metadata.ts";
import * as requests from "./routes/requests.ts";
import * as seeds from "./routes/seeds.ts";
import * as settings from "./routes/settings.ts";
import * as wait from "./routes/wait.ts";

/** Every admin route, by the name of its operation. */
export const routes = {
  ...health,
  ...seeds,
  ...wait,
  ...settings,
  ...clock,
  ...faults,
  ...events,
  ...requests,
  ...insight,
  ...checkpoints,
  ...accounts,
  ...metadata,
};
