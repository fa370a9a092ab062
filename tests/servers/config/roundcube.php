<?php
// Roundcube as a player of the tests has it. Whatever shapes a reply is left at Roundcube's default.
$verified = ['ssl' => ['cafile' => '@ROOT@/ca.pem']];
$config = [
    'db_dsnw' => 'sqlite:///@ROOT@/roundcube/roundcube.db',
    'temp_dir' => '@ROOT@/roundcube',
    'log_driver' => 'stdout',
    'des_key' => 'only-for-the-tests-24-ch',
    'imap_host' => 'ssl://localhost:@PORT0@',
    'imap_conn_options' => $verified,
    'smtp_host' => 'ssl://localhost:@PORT1@',
    'smtp_conn_options' => $verified,
    'create_default_folders' => true,
    'plugins' => [],
];
