//! An OAuth 2 token that the rig's Dovecot accepts.

use std::fs;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::Sha256;

use crate::support::REFEREE;
use crate::support::rig::{PASSWORD, Rig, for_this_dovecot};

const SIGNING_KEY: &[u8] = b"a key that signs tokens in the tests only";

/// A file with the referee's token. Dovecot 2.3 takes the password for one, while 2.4 wants a signed JSON Web Token.
pub fn token_file(rig: &Rig) -> PathBuf {
    // Dovecot looks a key up by the token's party, algorithm and key id, with `default` for those that it lacks.
    fs::create_dir_all(rig.path("keys/default/HS256")).unwrap();
    fs::write(rig.path("keys/default/HS256/default"), BASE64_STANDARD.encode(SIGNING_KEY)).unwrap();
    fs::write(rig.path("token"), for_this_dovecot(PASSWORD, &signed_token())).unwrap();
    rig.path("token")
}

fn signed_token() -> String {
    let encode = |part: Value| BASE64_URL_SAFE_NO_PAD.encode(part.to_string());
    let tomorrow = jiff::Timestamp::now().as_second() + 24 * 60 * 60;
    let header = encode(json!({ "alg": "HS256", "typ": "JWT" }));
    let claims = encode(json!({ "sub": REFEREE, "email": REFEREE, "exp": tomorrow }));
    let signer = Hmac::<Sha256>::new_from_slice(SIGNING_KEY).unwrap().chain_update(format!("{header}.{claims}"));
    format!("{header}.{claims}.{}", BASE64_URL_SAFE_NO_PAD.encode(signer.finalize().into_bytes()))
}
