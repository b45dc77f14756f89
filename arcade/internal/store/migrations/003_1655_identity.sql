-- One row: which arcade this is, and the fingerprint of the host key that it
-- serves with, which is empty until it first does.
CREATE TABLE identity (
    id       TEXT NOT NULL,
    host_key TEXT NOT NULL
) STRICT;
