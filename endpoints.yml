# `steward serve` and `steward chat` run the actions in their own process instead.
action_endpoint:
  url: http://127.0.0.1:5055/webhook

# In the business database, which STEWARD_DB names.
tracker_store:
  type: steward.runtime.trackers.SnapshotTrackerStore
  turns: 3

# In this process, and across servers too if STEWARD_REDIS is set.
lock_store:
  type: steward.runtime.locks.TurnLockStore
