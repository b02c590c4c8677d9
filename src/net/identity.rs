//! Who a host is: a key that is made for one game, and that a client knows by its fingerprint.
//!
//! TLS runs with raw public keys (RFC 7250), so there is no certificate and no authority.

use std::sync::Arc;

use anyhow::{Context, Result};
use quinn_proto::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use ring::rand::{SecureRandom, SystemRandom};
use ring::signature::Ed25519KeyPair;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, UnixTime};
use rustls::server::AlwaysResolvesServerRawPublicKeys;
use rustls::sign::CertifiedKey;
use rustls::{CertificateError, DigitallySignedStruct, SignatureScheme};

/// The start of the SHA-256 of the host's public key.
pub type Fingerprint = [u8; 16];
pub type Secret = [u8; 12];

const PROTOCOL: &[u8] = b"minidoom";

pub fn new_secret() -> Result<Secret> {
    let mut secret = Secret::default();
    SystemRandom::new().fill(&mut secret).ok().context("the system gives no random numbers")?;
    Ok(secret)
}

#[expect(deprecated, reason = "the post-quantum provider adds minutes of C to every clean build")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

pub fn new_host() -> Result<(QuicServerConfig, Fingerprint)> {
    let provider = provider();
    let document = Ed25519KeyPair::generate_pkcs8(&SystemRandom::new());
    let private =
        PrivatePkcs8KeyDer::from(document.ok().context("cannot make a key")?.as_ref().to_vec());
    let key = provider.key_provider.load_private_key(private.into())?;
    let public = key.public_key().context("the key has no public half")?.to_vec();
    let fingerprint = fingerprint_of(&public);
    let key = CertifiedKey::new(vec![public.into()], key);
    let mut config = rustls::ServerConfig::builder_with_provider(provider)
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(key.into())));
    config.alpn_protocols = vec![PROTOCOL.to_vec()];
    Ok((config.try_into()?, fingerprint))
}

pub fn trusting(fingerprint: Fingerprint) -> Result<QuicClientConfig> {
    let provider = provider();
    let mut config = rustls::ClientConfig::builder_with_provider(Arc::clone(&provider))
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(PinnedKey { fingerprint, provider }))
        .with_no_client_auth();
    config.alpn_protocols = vec![PROTOCOL.to_vec()];
    Ok(config.try_into()?)
}

fn fingerprint_of(public_key: &[u8]) -> Fingerprint {
    let hash = ring::digest::digest(&ring::digest::SHA256, public_key);
    std::array::from_fn(|at| hash.as_ref()[at])
}

/// Accepts one key, and only with the proof that the host holds its private half.
#[derive(Debug)]
struct PinnedKey {
    fingerprint: Fingerprint,
    provider: Arc<CryptoProvider>,
}

impl ServerCertVerifier for PinnedKey {
    fn verify_server_cert(
        &self,
        key: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let is_pinned = fingerprint_of(key) == self.fingerprint;
        is_pinned.then(ServerCertVerified::assertion).ok_or(CertificateError::UnknownIssuer.into())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(rustls::PeerIncompatible::Tls13RequiredForQuic.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        key: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let algorithms = &self.provider.signature_verification_algorithms;
        verify_tls13_signature_with_raw_key(message, &key.as_ref().into(), signature, algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}
