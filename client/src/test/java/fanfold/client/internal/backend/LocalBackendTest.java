package fanfold.client.internal.backend;

import fanfold.client.run.Venue;

class LocalBackendTest extends BackendContract {
  @Override
  Venue venue() {
    return new Venue.Local(3);
  }
}
