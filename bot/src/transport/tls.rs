//! TLS settings. A certificate is always verified, against the system's authorities and `ca_file`.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

use crate::config::Server;

#[derive(Clone)]
pub(super) struct Tls {
    pub config: Arc<ClientConfig>,
    pub name: ServerName<'static>,
}

impl Tls {
    pub fn new(server: &Server) -> Result<Self> {
        let mut listed = Vec::new();
        if let Some(path) = &server.ca_file {
            let unfit =
                || format!("`{}.ca_file`: {} must hold certificates in PEM form", server.section, path.display());
            listed = CertificateDer::pem_file_iter(path).and_then(Iterator::collect).with_context(unfit)?;
            ensure!(!listed.is_empty(), unfit());
        }
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(
            rustls_native_certs::load_native_certs().certs.into_iter().chain(listed.clone()),
        );
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but builds quickly wherever a C compiler does"
        )]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let usual = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone())
            .build()
            .context("this system trusts no certificates; install the package ca-certificates, or set `ca_file`")?;
        let config = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Pinning { listed, usual, provider }))
            .with_no_client_auth();
        Ok(Self { config: Arc::new(config), name: server.host.clone().try_into()? })
    }
}

/// Also accepts a server whose very certificate is in `ca_file`. Proton Bridge's is self-signed and marked as an
/// authority's, which the usual check refuses. The server still has to prove that it holds the key.
#[derive(Debug)]
struct Pinning {
    listed: Vec<CertificateDer<'static>>,
    usual: Arc<WebPkiServerVerifier>,
    provider: Arc<CryptoProvider>,
}

impl ServerCertVerifier for Pinning {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.listed.contains(own) {
            Ok(ServerCertVerified::assertion())
        } else {
            self.usual.verify_server_cert(own, chain, name, ocsp, now)
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        own: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, own, signed, &self.provider.signature_verification_algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        own: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, own, signed, &self.provider.signature_verification_algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.usual.supported_verify_schemes()
    }
}
