//! A module's art as a resource, which follows its files.

use alloc::vec::Vec;
use core::any::type_name;

use bevy_asset_0_20::{Assets, Handle};
use bevy_ecs_0_20::{self as bevy_ecs, prelude::*};
use bevy_image_0_20::{Image, TRANSPARENT_IMAGE_HANDLE};
use bevy_log_0_20::{error, warn};

use super::pages::decode;
use crate::live::{HasSprites, Live};

/// Implemented by the `LiveArt` of every sheet, map and world that has the options `embed` and `live`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not art that Bevy can show",
    note = "give the module the options `embed` and `live`, and name its `LiveArt`"
)]
pub trait Embedded:
    HasSprites<Bytes = &'static [u8], Sprite: Send + Sync, Clip: Send + Sync>
{
}

impl<M> Embedded for M where
    M: HasSprites<Bytes = &'static [u8], Sprite: Send + Sync, Clip: Send + Sync>
{
}

/// The art of the module whose `LiveArt` is `M`. Bevy sees it as changed when a save has come in.
#[derive(Resource)]
pub struct SheetArt<M: Embedded> {
    live: Live<M>,
    pages: Vec<Handle<Image>>,
}

impl<M: Embedded> SheetArt<M> {
    pub(super) const fn new() -> Self {
        Self { live: Live::new(), pages: Vec::new() }
    }

    /// Returns the handle, to ask for frames, slices and cells as they now are.
    #[must_use]
    pub const fn live(&self) -> &Live<M> {
        &self.live
    }

    /// Returns an image for each page, from `Startup` on. A save replaces them.
    #[must_use]
    pub fn pages(&self) -> &[Handle<Image>] {
        &self.pages
    }

    /// An old image is freed when the last sprite lets go of it.
    fn load_pages(&mut self, images: &mut Assets<Image>) {
        let load = |(index, page)| match decode(&page) {
            Ok(image) => images.add(image),
            Err(cause) => {
                error!("page {index} of `{}` can't be shown: {cause}", type_name::<M>());
                TRANSPARENT_IMAGE_HANDLE
            }
        };
        self.pages = self.live.pages().into_iter().enumerate().map(load).collect();
    }
}

pub(super) fn load_first_pages<M: Embedded>(
    mut art: ResMut<SheetArt<M>>,
    mut images: ResMut<Assets<Image>>,
) {
    art.load_pages(&mut images);
}

pub(super) fn follow_saves<M: Embedded>(
    mut art: ResMut<SheetArt<M>>,
    mut images: ResMut<Assets<Image>>,
) {
    match art.bypass_change_detection().live.poll() {
        Ok(false) => {}
        Ok(true) => art.load_pages(&mut images),
        Err(notice) if notice.needs_build() => warn!("{notice}"),
        Err(fault) => error!("{fault}"),
    }
}
