//! Compiles shaders and sets their uniforms.

use std::ffi::CStr;

use anyhow::{Result, ensure};
use gl::types::{GLchar, GLenum, GLint, GLsizei, GLuint};

use super::texture::Unit;

/// GLSL has no includes, so the function that all fragment shaders share is appended to each.
const CRISP: &str = include_str!("../../../shaders/crisp.glsl");

pub struct Program(GLuint);

impl Program {
    pub fn link(vertex: &str, fragment: &str, samplers: &[(&CStr, Unit)]) -> Result<Self> {
        let shaders = [
            compile(gl::VERTEX_SHADER, vertex)?,
            compile(gl::FRAGMENT_SHADER, &[fragment, CRISP].concat())?,
        ];
        // SAFETY: the context is current, and the pointer is to a live local.
        unsafe {
            let program = Self(gl::CreateProgram());
            for shader in shaders {
                gl::AttachShader(program.0, shader);
                gl::DeleteShader(shader);
            }
            gl::LinkProgram(program.0);
            let mut linked = 0;
            gl::GetProgramiv(program.0, gl::LINK_STATUS, &mut linked);
            ensure!(linked != 0, "shaders do not link: {}", log(program.0, gl::GetProgramInfoLog));
            gl::UseProgram(program.0);
            for &(name, unit) in samplers {
                gl::Uniform1i(program.location(name), unit as GLint);
            }
            Ok(program)
        }
    }

    /// Makes this the program that draws. Each uniform is a `float`, a `vec2` or a `vec4`.
    pub fn select(&self, uniforms: &[(&CStr, &[f32])]) {
        // SAFETY: the context is current, and no pointer is passed.
        unsafe {
            gl::UseProgram(self.0);
            for &(name, values) in uniforms {
                match *values {
                    [x] => gl::Uniform1f(self.location(name), x),
                    [x, y] => gl::Uniform2f(self.location(name), x, y),
                    [x, y, z, w] => gl::Uniform4f(self.location(name), x, y, z, w),
                    _ => unreachable!("no uniform has {} components", values.len()),
                }
            }
        }
    }

    fn location(&self, name: &CStr) -> GLint {
        // SAFETY: the context is current, and a `CStr` ends in a zero.
        unsafe { gl::GetUniformLocation(self.0, name.as_ptr()) }
    }
}

fn compile(kind: GLenum, source: &str) -> Result<GLuint> {
    // SAFETY: the context is current, and the source is passed with its length.
    unsafe {
        let shader = gl::CreateShader(kind);
        gl::ShaderSource(shader, 1, &source.as_ptr().cast(), &(source.len() as GLint));
        gl::CompileShader(shader);
        let mut compiled = 0;
        gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut compiled);
        ensure!(compiled != 0, "a shader does not compile: {}", log(shader, gl::GetShaderInfoLog));
        Ok(shader)
    }
}

fn log(object: GLuint, read: unsafe fn(GLuint, GLsizei, *mut GLsizei, *mut GLchar)) -> String {
    let mut bytes = [0_u8; 2048];
    let mut length = 0;
    // SAFETY: both of GL's log functions write no more than the size that they are given.
    unsafe { read(object, bytes.len() as GLsizei, &mut length, bytes.as_mut_ptr().cast()) };
    String::from_utf8_lossy(&bytes[..length as usize]).into_owned()
}
