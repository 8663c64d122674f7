-- When its last pause ended, which is news only for a while.
ALTER TABLE challenges ADD COLUMN resumed_at INTEGER;
