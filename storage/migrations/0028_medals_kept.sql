-- The medals for each budget have changed. A challenge that was set under the old ones keeps them.
UPDATE challenges SET medals_follow = 0;
