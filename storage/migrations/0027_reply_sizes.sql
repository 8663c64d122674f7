-- The length of a reply's content. The index has it, so the outbox is weighed without being read.
ALTER TABLE owed_messages ADD COLUMN size INTEGER;
UPDATE owed_messages SET size = length(content);
CREATE INDEX replies_by_address ON owed_messages (asked_on, address, person_id, size);
