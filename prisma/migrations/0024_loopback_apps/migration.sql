-- All the ports of a loopback address count as one app. An app's token is labelled with its origin.
UPDATE token SET app_origin = regexp_replace(app_origin, ':\d+$', ''), label = regexp_replace(app_origin, ':\d+$', '')
WHERE app_origin ~ '^https?://(127(\.\d+){3}|\[::1\]|(.+\.)?localhost):\d+$';
